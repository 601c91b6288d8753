"""What is on the paper, as plain values. Where it goes is the renderer's business."""
