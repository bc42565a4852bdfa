"""Fits the weights of Bristol 1350's strong bot."""
