import React, { useEffect, useState } from "@rbxts/react";
import { RunService } from "@rbxts/services";

interface GraduallyProps {
	/** Each needs a key. */
	readonly items: readonly React.Element[];
	readonly perFrame: number;
	/** Keeps the place of an item that is still to come, where the others would otherwise shift. */
	readonly standIn?: (index: number) => React.Element;
}

/** The first few items, and as many more on each frame, so that a long list never costs one frame much. */
export function Gradually({ items, perFrame, standIn }: GraduallyProps): React.Element {
	const [count, setCount] = useState(perFrame);
	const isComplete = count >= items.size();
	useEffect(() => {
		if (isComplete) return undefined;
		const connection = RunService.Heartbeat.Connect(() => setCount((shown) => shown + perFrame));
		return () => connection.Disconnect();
	}, [isComplete]);
	return <>{items.mapFiltered((item, index) => (index < count ? item : standIn?.(index)))}</>;
}
