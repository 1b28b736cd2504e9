### The label under the overlay's QR code.

overlay-join = Scannen und spielen
