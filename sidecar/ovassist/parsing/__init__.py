"""What a text asks for, and which texts are near it in meaning."""
