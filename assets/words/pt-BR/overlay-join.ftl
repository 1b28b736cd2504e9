### The label under the overlay's QR code.

overlay-join = Escaneie e jogue
