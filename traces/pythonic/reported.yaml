# Composed in the shape of publicly reported faults. `source` is the report.

- id: pythonic/pythonic-negative-number
  note: One negative literal made the parser give up on every call in the list.
  source: https://github.com/sgl-project/sglang/issues/27910
  kind: unusual
  tool_parser: pythonic
  tools: [find_seed, shift_shelf]
  raw: '[find_seed(plant="pea"), shift_shelf(steps=-3)]'
  expect:
    tool_calls:
    - {name: find_seed, arguments: {plant: pea}}
    - {name: shift_shelf, arguments: {steps: -3}}
