"""Generates openapi.yaml from the schemas that the API itself uses."""
