"""Decides when someone has finished speaking, and puts their pauses to use."""
