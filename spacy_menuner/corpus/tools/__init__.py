"""The exports of Label Studio, doccano and Prodigy."""
