"""Voice activity, spoken forms and sentences: all of speech that needs no OpenVINO."""
