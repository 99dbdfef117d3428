"""The live page: a server, and in `static` the scripts that talk to it over a WebSocket.

It parses requests and prints answers, and `live` does the work. It may import any room but `cli`.
"""
