import React, { useEffect, useRef } from "@rbxts/react";
import { drawPattern } from "shared/CaseBuilder";
import { paint } from "shared/CaseBuilder/palette";
import { Devices } from "shared/Config/Devices";
import type { CaseRecipe } from "shared/Types";
import { Box } from "./Box";
import { pin, type Placement, px } from "./placement";

export interface PatternSampleProps extends Omit<Placement, "size"> {
	/** Its pattern is drawn once. */
	readonly recipe: CaseRecipe;
	readonly size: number;
}

/** A square stud of a case's back. */
export function PatternSample(props: PatternSampleProps): React.Element {
	const { recipe, size } = props;
	const { width, height } = Devices.byId[recipe.device].body;
	const { anchor, position } = pin("centre");
	const back = useRef<Frame>();
	useEffect(() => {
		drawPattern(back.current!, recipe);
	}, []);
	return (
		<Box {...props} size={px(size)} color={paint(recipe.baseColor)} stroke={1.5} clips>
			<frame
				ref={back}
				Size={px(width * size, height * size)}
				AnchorPoint={anchor}
				Position={position}
				BackgroundTransparency={1}
			/>
		</Box>
	);
}
