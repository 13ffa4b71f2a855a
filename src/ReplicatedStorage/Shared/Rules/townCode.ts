import { PrivateTowns } from "shared/Config/Social";
import { normalizeCode } from "./typedCode";

const { alphabet, codeLength } = PrivateTowns;

export function drawTownCode(random: Random): string {
	let code = "";
	while (code.size() < codeLength) {
		const at = random.NextInteger(1, alphabet.size());
		code += alphabet.sub(at, at);
	}
	return code;
}

/** The code in what a player typed, in any case and with any spaces or dashes, if it has the form of one. */
export function parseTownCode(typed: string): string | undefined {
	const [code] = normalizeCode(typed).gsub("%-", "");
	return code.size() === codeLength && code.match(`^[${alphabet}]+$`)[0] !== undefined ? code : undefined;
}

/** In two halves, which are easier to read out. */
export function formatTownCode(code: string): string {
	const half = codeLength.idiv(2);
	return `${code.sub(1, half)} ${code.sub(half + 1)}`;
}
