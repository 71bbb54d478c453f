"""What long training runs share, so that they can be killed and started again."""
