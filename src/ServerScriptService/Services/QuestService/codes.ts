import type { Session } from "server/Core/Sessions";
import { normalizeCode } from "shared/Rules/typedCode";
import type { Gift, Refusal } from "shared/Types";
import { give } from "./gifts";

/** In capitals, with no spaces. They are here and not in Config, which every client can read. */
const CODES: Readonly<Partial<Record<string, Gift>>> = {
	RELEASE: { boostMinutes: 15 },
	GALLERY: { gems: 20 },
	SPARKLE: { sticker: "launchStar" },
};

export function redeemCode(session: Session, typed: string): Refusal | undefined {
	const code = normalizeCode(typed);
	const gift = CODES[code];
	if (!gift) return "unknownCode";
	if (session.data.codes[code]) return "codeUsed";
	session.set("codes", { ...session.data.codes, [code]: true });
	give(session, gift, "code");
	return undefined;
}
