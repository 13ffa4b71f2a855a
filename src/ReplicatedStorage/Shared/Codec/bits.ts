// One cursor for the whole module: encoding never yields, and a cursor object would cost a look-up a field.
let bytes = buffer.create(256);
let scratch = bytes;
let offset = 0;

export function writeBits(count: number, value: number): void {
	if (offset + count > buffer.len(bytes) * 8) {
		scratch = buffer.create(buffer.len(bytes) * 2);
		buffer.copy(scratch, 0, bytes);
		bytes = scratch;
	}
	buffer.writebits(bytes, offset, count, value);
	offset += count;
}

export function readBits(count: number): number {
	const value = buffer.readbits(bytes, offset, count);
	offset += count;
	return value;
}

/** How one type of value becomes bits, and back. */
export interface Codec<T> {
	readonly write: (value: T) => void;
	readonly read: () => T;
}

export function encode<T>(codec: Codec<T>, value: T): buffer {
	bytes = scratch;
	offset = 0;
	codec.write(value);
	writeBits(-offset % 8, 0);
	const packed = buffer.create(offset / 8);
	buffer.copy(packed, 0, bytes, 0, offset / 8);
	return packed;
}

export function decode<T>(codec: Codec<T>, packed: buffer): T {
	bytes = packed;
	offset = 0;
	return codec.read();
}
