from unshakable.browser import start

start()
