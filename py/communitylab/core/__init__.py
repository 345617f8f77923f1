"""What every part shares: the network as arrays, partitions, results and checks."""
