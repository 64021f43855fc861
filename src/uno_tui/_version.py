VERSION = "1.3.0.dev0"
