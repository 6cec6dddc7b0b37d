import type { JSX } from 'preact';
import type { Standing } from '../../analysis/stalls';
import type { Factory } from '../../model/state';
import type { Subject } from '../../scene/floor-view';
import { SubjectLink } from '../bits';

export interface FloorTextProps {
  factory: Factory;
  standings: Standing[];
  /** Before the start, nothing is under way and nothing is stuck. */
  started: boolean;
  /** Names lead to the inspector, and troubles to the plan. The guide and the replay have neither. */
  linked: boolean;
}

export function Named({ name, linked, ...subject }: Subject & { name: string; linked: boolean }): JSX.Element {
  return linked ? <SubjectLink {...subject}>{name}</SubjectLink> : <>{name}</>;
}
