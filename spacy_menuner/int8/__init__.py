"""An encoder in 8-bit integers, run by ONNX Runtime."""
