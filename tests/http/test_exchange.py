"""Server-sent events are read as the standard says."""

import pytest

from harness.http.exchange import Exchange, ServerEvent


def events_in(text):
    return Exchange({"stream": True}, 200, body=text.encode()).server_events


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_each_line_ending_gives_the_same_events(end):
    text = "event: one\ndata: a\ndata:b\n\n: a comment\ndata: c\n\n"
    assert events_in(text.replace("\n", end)) == [ServerEvent("one", "a\nb"), ServerEvent(None, "c")]


def test_a_name_with_no_data_does_not_pass_to_the_next_event():
    assert events_in("event: ping\n\ndata: a\n\n") == [ServerEvent(None, "a")]


def test_an_event_with_no_blank_line_after_it_is_not_sent():
    assert events_in("data: a\n\ndata: b\n") == [ServerEvent(None, "a")]


def test_a_unicode_line_separator_is_data():
    assert events_in("data: a\u2028b\x85c\n\n") == [ServerEvent(None, "a\u2028b\x85c")]
