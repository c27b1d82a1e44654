"""Every printed word, from jinja2 templates."""
