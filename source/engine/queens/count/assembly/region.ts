/** A stretch of memory that grows on demand. The kernel's loops address it directly. */
@final
export class Region {
	start: usize = 0;
	private capacity: usize = 0;

	/** Makes room for `bytes` in all, keeping the contents, and returns where they now start. */
	@inline
	reserve(bytes: usize): usize {
		if (bytes > this.capacity) this.grow(bytes);
		return this.start;
	}

	private grow(bytes: usize): void {
		const capacity = max(bytes, 2 * this.capacity);
		// Vectors are read fastest when they do not straddle the processor's 64-byte cache lines.
		const start = (heap.alloc(capacity + 63) + 63) & ~63;
		memory.copy(start, this.start, this.capacity);
		this.start = start;
		this.capacity = capacity;
	}
}
