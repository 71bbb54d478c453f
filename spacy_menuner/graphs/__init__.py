"""Writing the ONNX graphs of the heads. It needs onnx, and no torch.

They are written by hand because `torch.onnx.export` fixes the lengths of its sample in the graph,
and would save a second copy of the weights.
"""
