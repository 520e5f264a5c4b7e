"""The wait at a pause against the commands that it cuts off, by the audio's own clock."""
