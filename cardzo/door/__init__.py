"""The front door: all waiting for the network, or for news, is done here, where it takes no thread."""
