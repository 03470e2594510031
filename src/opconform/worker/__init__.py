"""The worker process, which alone imports a framework, and its supervisor."""
