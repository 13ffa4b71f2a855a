import { host } from "test/engine";
import { runReferenceEconomy } from "test/support/referenceEconomy";

export function run({ json }: { readonly json: boolean }): void {
	const { levels, purchases } = runReferenceEconomy();
	if (json) return print(host.serde.encode("json", { levels, purchases }));

	print("Level  Cash an order  XP an order  Seconds an order  Cash a minute  Minute reached  Cash then");
	for (const { level, cashPerOrder, xpPerOrder, secondsPerOrder, minuteReached, cashThen } of levels) {
		const perMinute = (cashPerOrder / secondsPerOrder) * 60;
		print(
			"%5d %14.3f %12.3f %17.3f %14.0f %15.1f %10.0f".format(
				level,
				cashPerOrder,
				xpPerOrder,
				secondsPerOrder,
				perMinute,
				minuteReached,
				cashThen,
			),
		);
	}
	print("\nMinute  Purchase");
	for (const { id, minute } of purchases) print("%6.1f  %s".format(minute, id));
}
