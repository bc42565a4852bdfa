"""What all the service's processes share: settings, logs and their lifetime."""
