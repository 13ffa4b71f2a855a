import React, { useMemo } from "@rbxts/react";
import { Workspace } from "@rbxts/services";
import { useTimeline } from "../hooks";
import { ProgressBar, type ProgressBarProps } from "./ProgressBar";

export interface CountdownProps extends Omit<ProgressBarProps, "value"> {
	/** The server time at which it started. Give the bar a new key to start it again. */
	readonly since: number;
	readonly seconds: number;
}

export function Countdown(props: CountdownProps): React.Element {
	const { since, seconds } = props;
	const left = useMemo(() => math.clamp(since + seconds - Workspace.GetServerTimeNow(), 0, seconds), []);
	const share = useTimeline(left).map((time) => ((1 - time) * left) / seconds);
	return <ProgressBar {...props} value={share} />;
}
