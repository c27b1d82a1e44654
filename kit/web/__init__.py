"""The web page, and the core's answers to it. `page/` is the same whether a server or a worker carries them."""
