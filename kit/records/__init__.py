"""The class record: a class's pupils, weeks and scores for a year, and the workbook that holds them."""
