"""Tables in CSV, TSV and Parquet files, read a chunk of rows at a time."""
