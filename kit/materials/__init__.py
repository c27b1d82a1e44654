"""One file for each thing that is printed. Each has `make`, which turns a job into documents."""
