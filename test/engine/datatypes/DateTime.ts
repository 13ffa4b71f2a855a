import { userdata } from "../core/userdata";

function fromMillis(millis: number): DateTime {
	const seconds = millis.idiv(1000);
	const parts = () => {
		const { year, month, day, hour, min, sec } = os.date("!*t", seconds);
		return { Year: year, Month: month, Day: day, Hour: hour, Minute: min, Second: sec, Millisecond: millis % 1000 };
	};
	return userdata<DateTime>("DateTime", {
		UnixTimestamp: seconds,
		UnixTimestampMillis: millis,
		ToUniversalTime: parts,
		ToLocalTime: parts,
		ToIsoDate: () => os.date("!%Y-%m-%dT%H:%M:%SZ", seconds),
	});
}

function fromParts(year = 1970, month = 1, day = 1, hour = 0, min = 0, sec = 0, millis = 0): DateTime {
	return fromMillis(os.time({ year, month, day, hour, min, sec }) * 1000 + millis);
}

export function dateTimeLibrary(unixTime: () => number): object {
	return table.freeze({
		now: () => fromMillis(math.floor(unixTime() * 1000)),
		fromUnixTimestamp: (seconds: number) => fromMillis(math.floor(seconds * 1000)),
		fromUnixTimestampMillis: fromMillis,
		fromUniversalTime: fromParts,
		fromLocalTime: fromParts,
	});
}
