const JOINER = 0x200d;

/** Marks, variation selectors, skin tones and the keycap: enough of Unicode's rules for Latin text and emoji. */
function extendsGrapheme(code: number): boolean {
	const within = (first: number, last: number) => code >= first && code <= last;
	return (
		code === JOINER || code === 0x20e3 || within(0x300, 0x36f) || within(0xfe00, 0xfe0f) || within(0x1f3fb, 0x1f3ff)
	);
}

function graphemes(text: string): () => LuaTuple<[number?, number?]> {
	const starts = new Array<number>();
	let previous = 0;
	for (const [position, code] of utf8.codes(text)) {
		if (position === 1 || (previous !== JOINER && !extendsGrapheme(code))) starts.push(position);
		previous = code;
	}
	let index = -1;
	return () => {
		index += 1;
		return $tuple(starts[index], (starts[index + 1] ?? text.size() + 1) - 1);
	};
}

export const utf8Library: object = table.freeze({ ...(utf8 as object), graphemes });
