import { raise } from "../core/errors";
import { host } from "../host";

type Keypoints = ReadonlyArray<{ readonly Time: number }>;

const MOST_KEYPOINTS = 20;

function check(name: string, keypoints: Keypoints): void {
	const count = keypoints.size();
	if (count < 2 || count > MOST_KEYPOINTS) raise(`${name}: requires 2 to ${MOST_KEYPOINTS} keypoints`);
	if (keypoints[0].Time !== 0 || keypoints[count - 1].Time !== 1) raise(`${name}: must run from time 0 to time 1`);
	if (keypoints.some(({ Time }, index) => index > 0 && Time < keypoints[index - 1].Time)) {
		raise(`${name}: all keypoints must be ordered by time`);
	}
}

// Lune takes any list of keypoints, where Roblox throws.
for (const name of ["ColorSequence", "NumberSequence"]) {
	const lenient = host.datatypes.get(name) as { new: (...args: Array<unknown>) => unknown };
	host.datatypes.set(name, {
		new: (...args: Array<unknown>) => {
			if (typeIs(args[0], "table")) check(name, args[0] as Keypoints);
			return lenient.new(...args);
		},
	});
}
