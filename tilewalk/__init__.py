"""The game's window: its camera, panel and modes, the drawing of maps, and the recorded tour.

Nothing is imported here, as `tilewalk.map` serves without the rest. Start from `tilewalk.window`.
"""
