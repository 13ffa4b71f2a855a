import type { CaseRecipe, OrderSpec } from "shared/Types";
import { blankCase } from "./craft";
import { fitSticker } from "./fitSticker";

/** The plainest case that meets a request: blank, but for what was asked. */
export function wishedCase({ device, request }: Pick<OrderSpec, "device" | "request">): CaseRecipe {
	const blank = blankCase(device);
	const {
		shape = blank.shape,
		baseColor = blank.baseColor,
		finish = blank.finish,
		pattern,
		patternColor,
		sticker,
	} = request;
	const stickers = sticker !== undefined ? [fitSticker(device, { id: sticker, u: 0.5, v: 0.6, s: 1.4, r: 0 })] : [];
	return { ...blank, shape, baseColor, finish, pattern, patternColor, stickers };
}
