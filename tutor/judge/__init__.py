"""The judge: the chance of winning after each thing that a player could do.

It knows only what the player may see, and weighs only plays of the techniques that they know.
Whether a turn is legal is another matter, for `tutor.rules`.
"""
