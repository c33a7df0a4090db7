"""What is particular to each way of playing."""
