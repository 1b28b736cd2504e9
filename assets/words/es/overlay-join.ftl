### The label under the overlay's QR code.

overlay-join = Escanea y juega
