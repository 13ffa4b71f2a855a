import React, { useEffect, useRef } from "@rbxts/react";
import { takeFocus } from "client/Controllers/FocusController";
import { Depth, Palette, shade } from "../theme";
import { Layer } from "./Layer";
import { FILL } from "./placement";

export interface ModalProps {
	readonly name: string;
	/** What B and Backspace do. */
	readonly onBack: () => void;
	readonly depth?: number;
	/** How much it darkens the world behind, from 0 to 1. */
	readonly dim?: number;
	readonly children?: React.ReactNode;
}

/** A layer that takes all input, and a gamepad's selection, until it goes. */
export function Modal({ name, onBack, depth = Depth.screen, dim = 0.45, children }: ModalProps): React.Element {
	const group = useRef<Frame>();
	const latestOnBack = useRef(onBack);
	latestOnBack.current = onBack;
	useEffect(() => takeFocus(group.current!, depth, () => latestOnBack.current()), []);
	return (
		<>
			<Layer name={`${name}Backdrop`} depth={depth - 1} insets="None">
				<frame
					Active
					Size={FILL}
					BackgroundColor3={shade(Palette.gems, 0.55)}
					BackgroundTransparency={1 - dim}
					BorderSizePixel={0}
				/>
			</Layer>
			<Layer name={name} depth={depth}>
				<frame
					key="Group"
					ref={group}
					Size={FILL}
					BackgroundTransparency={1}
					SelectionGroup
					SelectionBehaviorUp="Stop"
					SelectionBehaviorDown="Stop"
					SelectionBehaviorLeft="Stop"
					SelectionBehaviorRight="Stop"
				>
					{children}
				</frame>
			</Layer>
		</>
	);
}
