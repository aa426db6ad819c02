"""Checks a real model on a running deployment.

Replay holds the model still. Here it cannot be, so the check is turned round: the raw output is taken from the reply
itself (`raw`), its format is worked out (`profile`), the reply is judged against what the reference parser makes of
it (`verdict`), and any fault is given a `cause`. `session` does this over the network, for the suite's `scenarios`, for
an operator's own requests (`rates`) and for recordings.
"""
