### The label under the overlay's QR code.

overlay-join = Scan to play
