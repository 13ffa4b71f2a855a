import { tr } from "client/State/language";
import { round } from "shared/Formulas";
import { commonText } from "shared/Locale/common";

/** A whole number that is not negative, with its thousands marked. */
export function whole(value: number): string {
	const amount = math.max(0, round(value));
	if (amount < 1000) return tostring(amount);
	return `${whole(amount.idiv(1000))}${tr(commonText.thousands)}${"%03d".format(amount % 1000)}`;
}

/** With up to two decimals. */
export function decimal(value: number): string {
	return tostring(round(value * 100) / 100).gsub("%.", tr(commonText.decimalMark))[0];
}

export function percent(share: number): string {
	return `${round(share * 100)}%`;
}

export function duration(minutes: number): string {
	return minutes < 120
		? tr(commonText.minutes, { minutes })
		: tr(commonText.hours, { hours: whole(minutes.idiv(60)) });
}
