import { useEffect, useState } from "@rbxts/react";
import { RunService } from "@rbxts/services";

/** The first of `items`, and `perFrame` more on each frame, so that a long list never costs one frame much. */
export function useGradually<T extends defined>(items: readonly T[], perFrame: number): readonly T[] {
	const [count, setCount] = useState(perFrame);
	const isComplete = count >= items.size();
	useEffect(() => {
		if (isComplete) return undefined;
		const connection = RunService.Heartbeat.Connect(() => setCount((shown) => shown + perFrame));
		return () => connection.Disconnect();
	}, [isComplete]);
	return isComplete ? items : items.filter((_, index) => index < count);
}
