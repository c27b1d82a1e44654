"""One file for each thing that is printed: game + settings + wording, to a document."""
