"""Checks a real model on a running deployment.

Replay holds the model still. Here it cannot be, so the check is turned round: the raw output is taken from the reply
itself (`raw`), its format is worked out (`profile`), the reference parser says what it means (`reading`), and the reply
is judged against that and given a cause (`verdict`). `session` does this over the network, for the suite's `scenarios`,
for an operator's own requests (`rates`) and for recordings.
"""
