"""What a study stores. It needs no extra, since both the server and `analysis.load` read it."""
