"""The hot loops, as plain Python that is compiled to WebAssembly. Arrays in, arrays out.

A module whose functions are marked by `# pythran export name(uint32[], int, float)` becomes
`<module>.wasm`, which `engine.run` calls. The same functions also run interpreted, slowly, and
give the same answer. For that, a kernel keeps to these rules:

- It takes 1-D arrays and numbers, writes its results into arrays, and may return a number.
- `int` has 32 bits. Counts that can grow beyond that are `np.int64` or floats.
- An index is one whole number from 0 up. Nothing checks bounds, so callers validate.
- It imports only `math`, numpy as `np`, and names from other kernels.
- Its random numbers come from `randomness`.
"""
