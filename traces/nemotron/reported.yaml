# Composed in the shape of publicly reported faults. `source` is the report.

- id: nemotron/nemotron-deci-orphan-close
  note: A call array that lacked its opener was shown to the user with the closing marker attached. The report recovers the call; by our policy there is none without an opener, and the stray closer stays text.
  source: https://github.com/ai-dynamo/dynamo/pull/10115
  kind: malformed
  tool_parser: nemotron_deci
  tools: [find_seed]
  raw: '[{"name": "find_seed", "arguments": {"plant": "sage"}}]</TOOLCALL>'
  expect:
    content: '[{"name": "find_seed", "arguments": {"plant": "sage"}}]</TOOLCALL>'
  latitude: malformed
